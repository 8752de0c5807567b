suite: TiddlyWiki
cases:
  - name: Follow a link
    steps:
      - Tap "Pancakes"
      - expect: '"Whisk two eggs into the milk" is shown'
      - expect: '"Recipes" is shown'

  - name: Search the wiki
    steps:
      - Type "twenty"
      - expect: '"1 matches" is shown'
      - Tap the first "Tomato soup"
      - expect: '"Simmer for twenty minutes" is shown'

  - name: Close everything
    steps:
      - expect: '"Our kitchen notes" is shown'
      - Tap "close all"
      - expect: '"Our kitchen notes" disappears'

  - name: Write a tiddler
    steps:
      - Tap "new tiddler"
      - Type "Flatbread"
      - Type "Knead for ten minutes." into "Type the text for this tiddler"
      - Tap "Confirm changes to this tiddler"
      - expect: '"Knead for ten minutes" is shown'
      - GET "/recipes/default/tiddlers/Flatbread" until "$.text" is "Knead for ten minutes." within 10 seconds

  - name: List a tag's tiddlers
    steps:
      - Tap "Pancakes"
      - Tap "Recipes"
      - expect: '"Tomato soup" is shown 2 times'

  - name: Delete a tiddler
    steps:
      - Open "/#Old%20menu"
      - Tap the "more" button next to "Nobody cooks this any more"
      - Tap "delete"
      - expect: '`Do you wish to delete the tiddler "Old menu"?` is shown'
      - Tap "OK"
      - expect: '"Nobody cooks this any more" is not shown'

  - name: Open the control panel
    steps:
      - Tap "control panel"
      - expect: '"Title of this TiddlyWiki" is shown'

  - name: Fold a tiddler
    steps:
      - Tap the "more" button next to "Edit this tiddler"
      - Tap "fold tiddler"
      - expect: '"Our kitchen notes" is not shown'

  - name: A closed tiddler stays
    tags: wrong
    steps:
      - Tap "close all"
      - expect: Text containing "Our kitchen notes" is shown

  - name: A discarded draft is published
    tags: wrong
    steps:
      - Tap "new tiddler"
      - Type "Burnt toast." into "Type the text for this tiddler"
      - Tap "Discard changes to this tiddler"
      - Tap "OK"
      - expect: '"Burnt toast" is shown'

  - name: A link opens another tiddler
    tags: wrong
    steps:
      - Tap "Pancakes"
      - expect: '"Simmer for twenty minutes" is shown'

  - name: A hidden sidebar stays
    tags: wrong
    steps:
      - Tap "hide sidebar"
      - expect: '"a non-linear personal web notebook" is shown'
