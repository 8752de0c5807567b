suite: Streamlit
cases:
  - name: Reserve a table
    steps:
      - Type "Ada" into "Name"
      - Tap "Reserve"
      - expect: '"Table reserved" is shown'
      - Tap "My bookings"
      - expect: '"Ada, 2 in the Hall" is shown'

  - name: A booking needs a name
    steps:
      - Tap "Reserve"
      - expect: '"Enter a name" is shown'

  - name: The deposit follows the party
    steps:
      - expect: The number next to "Deposit" is 10
      - Tap "6"
      - expect: The number next to "Deposit" is 30
      - Tick "Birthday cake"
      - expect: The number next to "Deposit" is 42

  - name: Choose a room
    steps:
      - Type "Bo" into "Name"
      - Select "Terrace" from "Room"
      - Tap "Reserve"
      - expect: '"Table reserved" is shown'
      - Tap "My bookings"
      - expect: '"Bo, 2 in the Terrace" is shown'

  - name: The cellar is refused
    steps:
      - Type "Ada" into "Name"
      - Select "Cellar" from "Room"
      - Tap "Reserve"
      - expect: '"The cellar is closed" is shown'

  - name: Read the rules
    steps:
      - Tap "House rules"
      - expect: '"Tables are held for 15 minutes" is shown'

  - name: Cancel the bookings
    steps:
      - Type "Ada" into "Name"
      - Tap "Reserve"
      - expect: '"Table reserved" is shown'
      - Tap "My bookings"
      - Tap "Cancel all"
      - expect: '"Bookings cancelled" is shown'
      - expect: '"No bookings yet" is shown'

  - name: A reservation stands though the server takes it back
    tags: wrong
    steps:
      - Type "Ada" into "Name"
      - Select "Cellar" from "Room"
      - Tap "Reserve"
      - expect: '"Table reserved" is shown'

  - name: The cellar is never refused
    tags: wrong
    steps:
      - Type "Ada" into "Name"
      - Select "Cellar" from "Room"
      - Tap "Reserve"
      - expect: '"The cellar is closed" is not shown'

  - name: A cake is free
    tags: wrong
    steps:
      - Tick "Birthday cake"
      - expect: The number next to "Deposit" is 10

  - name: The page opens without its form
    tags: wrong
    steps:
      - expect: '"Reserve" is not shown'

  - name: The rules are open from the start
    tags: wrong
    steps:
      - expect: '"Tables are held for 15 minutes" is shown'
