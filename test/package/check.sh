#!/usr/bin/env bash
# Packs this checkout, or the git URL given, installs it in an empty project, and uses it as a stranger would.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
export KUBECONFIG=/dev/null PATH="$project/node_modules/.bin:$PATH"
unset KUBERNETES_SERVICE_HOST

npm pack --loglevel=error "${1:-$checkout}" >/dev/null
echo '{ "private": true, "type": "module" }' >package.json
npm install --loglevel=error --prefer-offline --no-audit --no-fund ./*.tgz
cp "$checkout"/examples/pack-gpus/* "$checkout"/test/package/{user.ts,tsconfig.json} .

stowage check scheduler.yaml
stowage plan scheduler.yaml --snapshot cluster.json --html plan.html >plan.txt
kubectl-stowage plan scheduler.yaml --snapshot cluster.json | diff - plan.txt
grep -q 'fewer nodes in use' plan.txt
grep -q '<script' plan.html
grep -q '^commander ' node_modules/kube-stowage/dist/THIRD-PARTY-LICENSES.txt
"$checkout/node_modules/.bin/tsc"
node user.js
echo "The package works on Node $(node --version)."
