      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Rulewright
        env:
          # What pip installs it from: git+ and the address of its repository.
          RULEWRIGHT: ${{ vars.RULEWRIGHT@SOURCE@ }}
        run: pip install "${RULEWRIGHT:?Set the variable RULEWRIGHT under Settings, Secrets and variables, Actions}"
