suite: Django admin
flows:
  - name: Log in
    steps:
      - Type "admin" into "Username"
      - Type "orchard-lane-42" into "Password"
      - Tap "Log in"
setup:
  - Open /admin/
cases:
  - name: Log in and out
    steps:
      - Run flow "Log in"
      - expect: '"Site administration" is shown'
      - Tap "Log out"
      - expect: '"Logged out" is shown'

  - name: A bad password is refused
    steps:
      - Type "admin" into "Username"
      - Type "not-the-one" into "Password"
      - Press Enter
      - expect: '"Please enter the correct username and password for a staff account" is shown'

  - name: Search the users
    steps:
      - Run flow "Log in"
      - Tap "Users"
      - Type "bru" into "Search"
      - Press Enter
      - expect: '"bruno@example.com" is shown'
      - expect: '"1 user" is shown'
      - expect: '"carla" is not shown'

  - name: Filter the staff
    steps:
      - Run flow "Log in"
      - Tap "Users"
      - Tap "Yes" next to "By staff status"
      - expect: '"2 users" is shown'
      - expect: '"ada@example.com" is above "admin@example.com"'

  - name: Add a group
    steps:
      - Run flow "Log in"
      - Tap "Add" next to "Groups"
      - Type "Bakers" into "Name"
      - Tap "Save"
      - expect: '"The group “Bakers” was added successfully." is shown'

  - name: A group needs a name
    steps:
      - Run flow "Log in"
      - Tap "Add" next to "Groups"
      - Tap "Save"
      - expect: '"This field is required" is shown'

  - name: Edit a user
    steps:
      - Run flow "Log in"
      - Tap "Users"
      - Tap "dmitri"
      - Type "Dmitri" into "First name"
      - Untick "Active"
      - Tap "Save and continue editing"
      - expect: '"You may edit it again below" is shown'
      - Scroll to "First name"
      - expect: '"First name" has the value "Dmitri"'
      - Scroll to "Active"
      - expect: '"Active" is not checked'

  - name: Delete a group with an action
    steps:
      - Run flow "Log in"
      - Tap "Groups"
      - Tap the checkbox next to "Interns"
      - Select "Delete selected groups" from "Action"
      - Tap "Go"
      - Tap "Yes, I’m sure"
      - expect: '"Successfully deleted 1 group" is shown'
      - expect: '"Interns" is not shown'

  - name: A bad password logs in
    tags: wrong
    steps:
      - Type "admin" into "Username"
      - Type "not-the-one" into "Password"
      - Tap "Log in"
      - expect: '"Site administration" is shown'

  - name: A name that is taken gives no error
    tags: wrong
    steps:
      - Run flow "Log in"
      - Tap "Add" next to "Groups"
      - Type "Editors" into "Name"
      - Tap "Save"
      - expect: '"Group with this Name already exists" is not shown'

  - name: A group goes though its deletion is cancelled
    tags: wrong
    steps:
      - Run flow "Log in"
      - Tap "Groups"
      - Tap the checkbox next to "Support"
      - Select "Delete selected groups" from "Action"
      - Tap "Go"
      - Tap "No, take me back"
      - expect: '"Support" is not shown'

  - name: The second half of a refusal is not there
    tags: wrong
    steps:
      - Type "admin" into "Username"
      - Type "not-the-one" into "Password"
      - Tap "Log in"
      - expect: '"Note that both fields may be case-sensitive" is not shown'

  - name: An ordinary user is staff
    tags: wrong
    steps:
      - Run flow "Log in"
      - Tap "Users"
      - Tap "carla"
      - Scroll to "Staff status"
      - expect: '"Staff status" is checked'
