- id: stowage-check
  name: stowage check
  description: Check the Kubernetes scheduling configs in the repository
  language: script
  entry: scripts/pre-commit-hook.mjs check
  # The whole tree, since a Deployment or a Chart.yaml gives the release of the config beside it.
  args: [.]
  pass_filenames: false
  files: (?i)\.(ya?ml|json|conf|config|cfg)(\.\w+)?$|(^|/)[^./]+$
