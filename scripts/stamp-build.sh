#!/bin/sh
# Trunk's post-build hook: writes the build id into the addresses of the worker's files, whose
# names Trunk leaves unhashed.
set -eu
page=$TRUNK_STAGING_DIR/index.html
sed "s/BUILD_ID/${SLIDELAB_BUILD:-dev}/g" "$page" >"$page.stamped"
mv "$page.stamped" "$page"
