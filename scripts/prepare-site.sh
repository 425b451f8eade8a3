#!/bin/sh
# Trunk's pre-build hook.
set -eu
mkdir -p target

# sheet NAME FILE...: makes one style sheet of many, so that a visit makes one request. Nesting and
# light-dark() are rewritten for the oldest browsers that docs/hosting.md names.
sheet() {
  name=$1
  shift
  cat "$@" >target/joined.css
  lightningcss --targets 'safari 16.4, ios_saf 16.4, chrome 117, firefox 121' target/joined.css -o "target/$name"
}

styles=www/styles
sheet slidelab.css $styles/base/*.css $styles/components/*.css $styles/pages/*.css
# The manual and the lessons have their own, so that the app's first visit pays for none of it.
sheet reading.css $styles/base/*.css $styles/components/button.css $styles/components/shell.css $styles/reading/*.css
# Trunk.toml puts the build id in the addresses of the files whose names Trunk leaves unhashed.
printf %s "${SLIDELAB_BUILD:-dev}" >target/build-id
