#!/bin/bash
# Writes /shared/images/NAME.tar: an image of one program and its libraries, for `ctr images import`.
#   make-image.sh TAG PROGRAM [ARGUMENT]
set -euo pipefail
tag=$1 program=$2
folder=$(mktemp -d)
cd "$folder"
install -D "$program" "fs/usr/local/bin/${program##*/}"
# conda-forge's programs need the loader, though ldd calls them static.
for library in /lib*/ld-linux*.so.? $(ldd "$program" | grep -o '/[^ ]*'); do install -D "$library" "fs$library"; done
tar -C fs -cf layer.tar .
cat >config.json <<END
{"architecture": "$(dpkg --print-architecture)", "os": "linux",
 "config": {"Env": ["PATH=/usr/local/bin"], "Entrypoint": ["${program##*/}"${3:+, \"$3\"}]},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum layer.tar | cut -c-64)"]}}
END
echo "[{\"Config\": \"config.json\", \"RepoTags\": [\"$tag\"], \"Layers\": [\"layer.tar\"]}]" >manifest.json
mkdir -p /shared/images
tar -cf "/shared/images/${tag//[\/:]/-}.tar" manifest.json config.json layer.tar
rm -r "$folder"
