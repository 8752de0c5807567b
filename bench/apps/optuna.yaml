# These pages are wider than a phone, so a tap may first have to move the view sideways.
suite: Optuna Dashboard
cases:
  - name: The newest study is first
    steps:
      - Scroll to "1. bread-oven"
      - expect: '"2. coffee-roast" is above "1. bread-oven"'

  - name: Sort the studies
    steps:
      - Tap "Sort descending"
      - Tap "Sort ascending"
      - expect: '"1. bread-oven" is above "2. coffee-roast"'

  - name: Search the studies
    steps:
      - Type "coffee" into "Search study"
      - expect: '"1. bread-oven" is not shown'
      - expect: '"2. coffee-roast" is shown'

  - name: Open a study
    steps:
      - Tap "1. bread-oven"
      - expect: '"bread-oven (id=1)" is shown'
      - expect: '"Number" is checked'
      - Tap "Datetime start"
      - expect: '"Datetime start" is checked'

  - name: List the trials
    steps:
      - Tap "1. bread-oven"
      - Tap "open drawer"
      - Tap "Trials (List)"
      - expect: '"6 Trials" is shown'

  - name: Read the best trial
    steps:
      - Rotate to landscape
      - Open /dashboard/studies/1/trials
      - Tap "Trial 3"
      - expect: The number next to "Value" is 2

  - name: Create a study
    steps:
      - Rotate to landscape
      - Open /dashboard # A page that is turned stays zoomed in, and the new study would be below the edge.
      - Tap "Create"
      - Type "tea-steep" into "Study name"
      - Tap "Create"
      - expect: Text matching "<digits>. tea-steep" is shown

  - name: Delete a study
    steps:
      - Tap "delete study" next to "3. old-draft"
      - Tap "Yes"
      - Reload
      - expect: '"3. old-draft" is not shown'

  # A real bug in this version: the server deletes the study, but the page keeps it and reports a failure.
  - name: A deleted study leaves the list at once
    tags: wrong
    steps:
      - Tap "delete study" next to "5. stale-draft"
      - Tap "Yes"
      - expect: '"5. stale-draft" is not shown'

  - name: A study goes though its deletion is refused
    tags: wrong
    steps:
      - Tap "delete study" next to "4. spare-draft"
      - Tap "No"
      - expect: '"4. spare-draft" is not shown'

  - name: A search that waits for a pause keeps what does not match
    tags: wrong
    steps:
      - Type "coffee" into "Search study"
      - expect: '"4. spare-draft" is shown'

  - name: A study has another's trials
    tags: wrong
    steps:
      - Open /dashboard/studies/2/trials
      - expect: '"6 Trials" is shown'

  - name: A study opens with no best trial
    tags: wrong
    steps:
      - Open /dashboard/studies/1/trials
      - expect: '"Best Trial" is not shown'

  - name: A study can take a name that is in use
    tags: wrong
    steps:
      - Rotate to landscape
      - Tap "Create"
      - Type "bread-oven" into "Study name"
      - expect: The "Create" button is enabled
