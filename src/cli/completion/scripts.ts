// `stowage __complete -- WORDS` prints a line of "word<TAB>description" for each candidate, or ":files".

const BASH = `_stowage() {
  local typed=$2 words lines line
  # Bash splits COMP_WORDS at "=" and ":", and the line itself is not split.
  read -ra words <<<"\${COMP_LINE:0:COMP_POINT}"
  [[ \${COMP_LINE:COMP_POINT-1:1} == ' ' ]] && words+=('')
  lines=$(stowage __complete -- "\${words[@]:1}" 2>/dev/null)
  COMPREPLY=()
  if [[ $lines == :files ]]; then
    compopt -o default 2>/dev/null
    return 0
  fi
  local before=\${words[\${#words[@]} - 1]%"$typed"}
  while IFS=$'\\t' read -r line _; do
    [[ -n $line ]] && COMPREPLY+=("\${line#"$before"}")
  done <<<"$lines"
  return 0
}
complete -F _stowage stowage
`;

const ZSH = `#compdef stowage
_stowage() {
  local -a lines candidates
  local line
  lines=(\${(f)"$(stowage __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if [[ $lines[1] == :files ]]; then
    compset -P '--*='
    _files
    return
  fi
  for line in $lines; do
    candidates+=("\${\${line%%$'\\t'*}//:/\\\\:}:\${line#*$'\\t'}")
  done
  _describe stowage candidates
}
if [[ $funcstack[1] == _stowage ]]; then _stowage "$@"; else compdef _stowage stowage; fi
`;

const FISH = `function __stowage_complete
    set -l words (commandline -opc)
    set -e words[1]
    set -l typed (commandline -ct)
    set -l lines (stowage __complete -- $words "$typed" 2>/dev/null)
    if test "$lines[1]" = :files
        __fish_complete_path "$typed"
    else
        string match -v '' -- $lines
    end
end
complete -c stowage -f -a '(__stowage_complete)'
`;

export const SCRIPTS = { bash: BASH, zsh: ZSH, fish: FISH };
