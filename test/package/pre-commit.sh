#!/usr/bin/env bash
# Installs the hook of this checkout's last commit with the real pre-commit, and runs it on a bad and a good config.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export KUBECONFIG=/dev/null npm_config_prefer_offline=true npm_config_audit=false

git init --quiet "$work/project"
cd "$work/project"
cat >.pre-commit-config.yaml <<EOF
repos:
  - repo: $checkout
    rev: $(git -C "$checkout" rev-parse HEAD)
    hooks:
      - id: stowage-check
EOF
python3 -m venv "$work/python"

# The way in which pre-commit installs hooks changed between these.
for version in 4.5.1 4.7.0; do
  "$work/python/bin/pip" install --quiet --disable-pip-version-check "pre-commit==$version"
  export PRE_COMMIT_HOME="$work/hooks-$version"
  cp "$checkout/examples/pack-gpus/scheduler.yaml" .
  git add .
  "$work/python/bin/pre-commit" run

  echo 'paralelism: 4' >>scheduler.yaml
  git add .
  if "$work/python/bin/pre-commit" run >"$work/output"; then
    echo "The hook passed a bad config." >&2
    exit 1
  fi
  grep -q 'Did you mean parallelism' "$work/output"
  echo "The hook works under pre-commit $version."
done
