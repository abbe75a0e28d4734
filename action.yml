name: Rulewright
description: Checks rule packs, annotates each mistake, and writes what changed in meaning to the job summary.
inputs:
  path:
    description: A pack, or a folder of packs.
    default: .
  against:
    description: The commit to compare with. On a pull request it is the base; leave it empty to compare with nothing.
    default: the base # no ref has a space in it
  strict:
    description: Whether new warnings fail the check.
    default: "true"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install Rulewright
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I keeps a file in the pull request from standing in for one of Python's own modules.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/rulewright"
        bin="$RUNNER_TEMP/rulewright/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/rulewright/Scripts"
        "$bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "RULEWRIGHT_COMMAND=$bin/rulewright" >> "$GITHUB_ENV"
        echo "RULEWRIGHT_CACHE_DIR=$RUNNER_TEMP/rulewright-cache" >> "$GITHUB_ENV"
    - uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/rulewright-cache
        # A saved cache never changes, so each commit saves its own and starts from the latest.
        key: rulewright-${{ runner.os }}-${{ github.sha }}
        restore-keys: rulewright-${{ runner.os }}-
    - name: Check
      shell: bash
      env:
        PACKS: ${{ inputs.path }}
        AGAINST: ${{ inputs.against }}
        STRICT: ${{ inputs.strict }}
        PULL_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_HEAD: ${{ github.event.pull_request.head.sha }}
      run: |
        if [ "$AGAINST" = "the base" ]; then
          AGAINST=$PULL_BASE
          # GitHub merges into the branch as it is now, which may be ahead of base.sha.
          # A shallow checkout hides its parents from rev-parse, but the commit still names them.
          read -r first second < <(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | xargs) || true
          if [ -n "$PULL_HEAD" ] && [ "$second" = "$PULL_HEAD" ]; then AGAINST=$first; fi
        fi
        options=(--format github)
        [ "$STRICT" != true ] || options+=(--strict)
        if [ -n "$AGAINST" ]; then
          options+=("--against=$AGAINST")
          git cat-file -e --end-of-options "$AGAINST^{commit}" 2>/dev/null || git fetch --quiet --depth=1 -- origin "$AGAINST" || true
          "$RULEWRIGHT_COMMAND" diff --format markdown "--against=$AGAINST" -- "$PACKS" >> "$GITHUB_STEP_SUMMARY" 2>/dev/null ||
            echo "The changes cannot be listed. The log of the check says why." >> "$GITHUB_STEP_SUMMARY"
        fi
        "$RULEWRIGHT_COMMAND" check "${options[@]}" -- "$PACKS"
