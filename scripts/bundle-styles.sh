#!/bin/sh
# Trunk's pre-build hook: joins the style sheets into one, so that a new one needs no registering
# and a visit makes one request.
set -eu
mkdir -p target
cat www/styles/base/*.css www/styles/components/*.css www/styles/pages/*.css >target/slidelab.css
