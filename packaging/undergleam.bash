# Tab completion for bash. It also works in zsh after bashcompinit.
_undergleam() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} each command='' choices=''
    local commands='check test pack new-mod schema dump describe map sim replay history export import'
    local flags='--seed --class --level --option --rank --continue --resume --mod --data-dir --lang --watch --text --json --screenshot --help --version'
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ " $commands " == *" $each "* ]] && command=${command:-$each}
    done
    case $command in
        schema) flags+=' --markdown' ;;
        test) flags+=' --only --trace' ;;
        pack) flags+=' --output' ;;
        dump) flags+=' --origin' ;;
        describe) flags+=' --details' ;;
        map) flags+=' --depth --region --png' ;;
        sim) flags+=' --seeds --bot --all-classes --jobs --record' ;;
        history) flags+=' --sort --only' ;;
        replay) flags+=' --verify' ;;
    esac
    # If `choices` stays empty, the shell completes file names.
    case $before in
        --class) choices='lamplighter prowler glasswright cinder' ;;
        --level) choices=tutorial ;;
        --lang) choices='en ja ru' ;;
        --bot) choices='careful bright dark habit random' ;;
        --sort) choices='date score depth' ;;
        --seed) choices=daily ;;
        --mod | --option | --rank | --region | --only | --output | --data-dir | --screenshot | --png | --record | --resume | --seeds | --depth | --jobs) ;;
        *) if [[ $word == -* ]]; then choices=$flags; elif [[ -z $command ]]; then choices=$commands; fi ;;
    esac
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _undergleam undergleam
