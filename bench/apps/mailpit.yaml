suite: Mailpit
flows:
  - name: Send
    parameters: [subject]
    steps:
      - 'POST "/api/v1/send" with JSON {"From": {"Email": "bo@example.com"}, "To": [{"Email": "ada@example.com"}], "Subject": "${subject}", "Text": "See you there."}'
cases:
  - name: Read a message
    steps:
      - Tap "Invoice 1042"
      - expect: '"Your invoice comes to $84.00" is shown'
      - expect: The text next to "Subject" is "Invoice 1042"

  - name: Read the headers
    steps:
      - Tap "Parcel on its way"
      - Tap "Hdrs"
      - expect: '"Content-Type" is shown'

  - name: Search the mail
    steps:
      - Type "parcel" into "Search mailbox"
      - Press Enter
      - expect: '"1-1 of 1" is shown'
      - expect: '"Parcel on its way" is shown'
      - expect: '"Spring recipes" is not shown'

  - name: A search with no match
    steps:
      - Type "anvil" into "Search mailbox"
      - Press Enter
      - expect: Text containing "No results for" is shown

  - name: New mail comes by itself
    steps:
      - expect: '"Spring recipes" is shown'
      - Run flow "Send" with subject "Lunch on Monday"
      - expect: '"Lunch on Monday" is shown'
      - expect: '"Lunch on Monday" is above "Spring recipes"'

  - name: Delete a message
    setup:
      - Run flow "Send" with subject "Unwanted offer"
    steps:
      - Tap "Unwanted offer"
      - Tap "Delete message"
      - Open /
      - expect: '"Invoice 1042" is shown'
      - expect: '"Unwanted offer" is not shown'

  - name: Tag a message
    steps:
      - Tap "Reset your password"
      - Type "urgent" into "Add tags..."
      - Press Enter
      - Tap "Return to messages"
      - expect: '"urgent" is shown'

  - name: Go to the next message
    steps:
      - Tap "Parcel on its way"
      - Tap "View next message"
      - expect: '"Your invoice comes to $84.00" is shown'

  - name: The inbox opens without its mail
    tags: wrong
    steps:
      - Reload
      - expect: '"Invoice 1042" is not shown'

  - name: A message has another amount
    tags: wrong
    steps:
      - Tap "Invoice 1042"
      - expect: '"Your invoice comes to $48.00" is shown'

  - name: A search keeps what does not match
    tags: wrong
    steps:
      - Type "parcel" into "Search mailbox"
      - Press Enter
      - expect: '"Spring recipes" is shown'

  - name: The menu is open from the start
    tags: wrong
    steps:
      - expect: '"Mark all read" is shown'

  - name: The only page has a next one
    tags: wrong
    steps:
      - expect: '"View next 50 messages" is enabled'
