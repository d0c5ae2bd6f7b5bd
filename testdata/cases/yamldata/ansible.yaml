ancestor: null
releases:
  1.9.0:
    changes:
      minor_changes:
        - kettle - Whistle at ``boil``.
      release_summary: A quieter kettle.
    fragments:
      - 7-whistle.yml
    modules:
      - description: Pour a cup
        name: kettle_pour
        namespace: ''
    release_date: '2023-06-01'
  1.10.0:
    changes:
      breaking_changes:
        - 'kettle - The option ``heat: high`` takes degrees
          (https://github.com/example/kettle/pull/21).'
      removed_features:
        - kettle_stir
      security_fixes:
        - kettle - Hide the owner's name.
    release_date: '2023-08-09'
