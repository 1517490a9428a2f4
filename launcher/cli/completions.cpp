// Each script hands the words to `stashbase complete`, so an installed one never goes stale.
#include "launcher/cli/command.h"
#include "launcher/cli/terminal.h"

namespace stashbase::cli {
namespace {

constexpr std::string_view kBash = R"script(_stashbase() {
  local lines word=${COMP_WORDS[COMP_CWORD]}
  mapfile -t lines < <("${1/#\~\//$HOME/}" complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
  [[ $word == = ]] && word=
  COMPREPLY=()
  case ${lines[0]-} in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    programs) compopt -o default; mapfile -t COMPREPLY < <(compgen -c -- "$word") ;;
    words) lines=("${lines[@]:1}"); COMPREPLY=("${lines[@]%%$'\t'*}") ;;
  esac
}
complete -F _stashbase stashbase
)script";

constexpr std::string_view kZsh = R"script(#compdef stashbase
_stashbase() {
  local -a lines
  lines=("${(@f)$(${(Q)words[1]/#\~\//$HOME/} complete -- "${(@Q)words[2,CURRENT]}" 2>/dev/null)}")
  [[ $lines[1] == words ]] || compset -P '--*='
  case $lines[1] in
    files) _files ;;
    folders) _files -/ ;;
    programs) _command_names -e ;;
    words) shift lines; lines=("${(@)lines/$'\t'/:}"); _describe stashbase lines ;;
  esac
}
if [[ $funcstack[1] == _stashbase ]]; then _stashbase "$@"; else compdef _stashbase stashbase; fi
)script";

constexpr std::string_view kFish = R"script(function __stashbase_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l lines ($words[1] complete -- $words[2..] "$word" 2>/dev/null)
    switch "$lines[1]"
        case files
            __fish_complete_path "$word"
        case folders
            __fish_complete_directories "$word"
        case programs
            __fish_complete_command
        case words
            string join \n -- $lines[2..]
    end
end
complete -c stashbase -f -a '(__stashbase_complete)'
)script";

int completions(const Arguments& arguments) {
  const std::string& shell = arguments.operands.front();
  print(shell == "bash" ? kBash : shell == "zsh" ? kZsh : kFish);
  return 0;
}

}  // namespace

Command completions_command() {
  return {
      .name = "completions",
      .summary = "Print the script that completes commands, options, profiles and presets",
      .operand = {Operand::Kind::kRequired, "SHELL", "Your shell", {"bash", "zsh", "fish"}},
      .examples = {{"In ~/.bashrc", "source <(stashbase completions bash)"},
                   {"In ~/.zshrc, after compinit", "source <(stashbase completions zsh)"},
                   {"Once, for fish",
                    "stashbase completions fish > ~/.config/fish/completions/stashbase.fish"}},
      .run = completions,
  };
}

}  // namespace stashbase::cli
