#!/bin/sh
# Trunk's post-build hook: lists the deployment for the service worker.
set -eu
cd "$TRUNK_STAGING_DIR"
build=${SLIDELAB_BUILD:-dev}

hash_of() {
  if command -v sha256sum >/dev/null; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -c1-64
}

# Each file under the address by which the page asks for it.
list=$(find . -type f ! -name service-worker.js ! -name deployment.txt | cut -c3- | LC_ALL=C sort | while read -r file; do
  case $file in
    index.html) address=./ ;;
    */index.html) address=${file%index.html} ;;
    boot.js | worker-loader.js | solver* | services*) address="$file?build=$build" ;;
    *) address=$file ;;
  esac
  echo "$(hash_of "$file") $address"
done)
echo "$list" >deployment.txt
