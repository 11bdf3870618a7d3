#!/bin/bash
# Builds the Dockerfile with buildah, as the root of a user namespace, on a base image made of this machine's Node.
# Only `npm ci` uses the network.
#   build-image.sh DEBIAN FOLDER TAG    writes FOLDER/image.tar
set -euo pipefail
debian=$1 folder=$2 tag=$3
grep -q '^ *0 *[0-9]* *1$' /proc/self/uid_map || { echo 'this must run in a user namespace of its own' >&2; exit 1; }
work=$folder/work base=$folder/work/base
mkdir "$work"
# buildah keeps a cache in /var/lib, whatever it is told.
for private in "$work" /var/lib /var/tmp; do mount -t tmpfs private "$private"; done

node=$(command -v node)
mkdir -p "$base"/{tmp,root,usr/local/{bin,lib}}
install "$node" "$base/usr/local/bin/node"
cp -r "$(dirname "$(dirname "$(realpath "$(command -v npm)")")")" "$base/usr/local/lib/npm"
ln -s ../lib/npm/bin/npm-cli.js "$base/usr/local/bin/npm"
for file in /bin/sh /usr/bin/env /etc/ssl/certs/ca-certificates.crt $(ldd "$node" /bin/sh /usr/bin/env | grep -oP '\s\K/\S+'); do
  install -D "$file" "$base$file"
done

echo '{"default": [{"type": "insecureAcceptAnything"}]}' >"$work/policy.json"
policy=(--signature-policy "$work/policy.json")
mount -t overlay -o "ro,lowerdir=$debian/usr:/usr" usr /usr
buildah() { BUILDAH_ISOLATION=chroot command buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"; }
container=$(buildah from "${policy[@]}" scratch)
buildah add --quiet "$container" "$base" /
buildah config --env PATH=/usr/local/bin:/usr/bin:/bin --env NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
  --env "npm_config_registry=$(npm config get registry)" "$container"
buildah commit "${policy[@]}" --quiet --rm "$container" localhost/node
buildah build "${policy[@]}" --pull-never --build-arg NODE_IMAGE=localhost/node --tag "$tag" .
buildah push "${policy[@]}" --quiet "$tag" "docker-archive:$folder/image.tar:$tag"
