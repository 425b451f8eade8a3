#!/bin/sh
# Trunk's pre-build hook: joins the style sheets into one, so that a new one needs no registering
# and a visit makes one request. It drops their comments and layout too: Trunk can do that only
# together with a JavaScript minifier that fails on the wasm's bindings.
set -eu
mkdir -p target
cat www/styles/base/*.css www/styles/components/*.css www/styles/pages/*.css |
  perl -0pe 's{/\*.*?\*/}{}gs; s/\s*([{};])\s*/$1/g; s/([:,]) /$1/g; s/;}/}/g' >target/slidelab.css
