#!/bin/sh
# Trunk's post-build hook. It writes the build id into the addresses of the files whose names Trunk
# leaves unhashed, trims the scripts and the wasm, and lists the deployment for the service worker.
set -eu
cd "$TRUNK_STAGING_DIR"
build=${SLIDELAB_BUILD:-dev}
sed "s/BUILD_ID/$build/g" index.html >index.stamped
mv index.stamped index.html

# Only indentation and comments that begin a line go, so no string may span lines.
perl -0pi -e 's{^\s*/\*.*?\*/}{}gms; s{^\s*//.*}{}gm; s/^\s+//gm' ./*.js

# wasm-bindgen ends each import's name with a hash, which no compression shrinks. A count of the same
# length serves as well, and leaves every offset in the wasm as it is.
perl -0777 -pi -e 's{(__wbg_\w+?_)([0-9a-f]{16})}{$1 . sprintf "%016d", $seen{$1}{$2} //= ++$count{$1}}ge' app-*

hash_of() {
  if command -v sha256sum >/dev/null; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -c1-64
}

# Each file under the address by which the page asks for it.
list=$(find . -type f ! -name service-worker.js ! -name deployment.txt | cut -c3- | LC_ALL=C sort | while read -r file; do
  case $file in
    index.html) address=./ ;;
    boot.js | worker-loader.js) address="$file?build=$build" ;;
    *) address=$file ;;
  esac
  echo "$(hash_of "$file") $address"
done)
echo "$list" >deployment.txt
