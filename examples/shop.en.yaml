suite: Sprout Market
url: http://127.0.0.1:${port}/?lang=en&switches=${switches}
variables:
  port: "4173"
  switches: ""
  user: demo
  password: sprout123

cases:
  - name: Sign in
    steps:
      - Tap "Profile"
      - Type "${user}" into "Username"
      - Type "${password}" into "Password"
      - Tap "Sign in"
      - expect: '"Hello, ${user}" is shown'
      - expect: The number next to "Points" is 120

  - name: Sign-in refuses bad input
    steps:
      - Tap "Profile"
      - Tap "Sign in"
      - expect: '"Enter your username" is shown'
      - Type "${user}" into "Username"
      - Type "not-${password}" into "Password"
      - Press Enter
      - expect: '"Wrong username or password" is shown'

  - name: Search
    steps:
      - Type "tea" into "Search"
      - Press Enter
      - expect: '"2 results" is shown'
      - expect: '"Jasmine tea" is shown'
      - expect: '"Bananas" is not shown'
      - Clear "Search"
      - Press Enter
      - Scroll to "Lemons"
      - expect: '"Lemons" is shown'

  - name: Add to the cart
    steps:
      - Tap "Add" next to "Bananas"
      - expect: '"Added to cart" is shown'
      - expect: The number next to "Cart" is 1
      - Tap "Add" next to "Dark chocolate"
      - expect: The number next to "Cart" is 2

  - name: Save a product
    steps:
      - Tap "Strawberries"
      - expect: Text containing "Picked this morning" is shown
      - expect: '"$6.50" is shown'
      - Tap "Save"
      - expect: '"Saved" is shown'

  - name: Change a quantity
    setup: &two-items
      - Tap "Add" next to "Strawberries"
      - Tap "Add" next to "Avocados"
      - Tap "Cart"
    steps:
      - Tap "Increase" next to "Avocados"
      - expect: The number next to "Subtotal" is 6.50 + 2 * 4.80
      - expect: The number next to "Total" is 16.10

  - name: Use a coupon
    setup: &one-item
      - Tap "Add" next to "Sourdough loaf"
      - Tap "Cart"
    steps:
      - Remember the number next to "Total" as before
      - Type "STALE9" into "Coupon code"
      - Tap "Apply"
      - expect: '"This coupon is not valid" is shown'
      - Type "FRESH3" into "Coupon code"
      - Tap "Apply"
      - expect: '"Coupon applied" is shown'
      - expect: The number next to "Total" is ${before} - 3

  - name: Remove an item
    setup: *two-items
    steps:
      - Tap "Remove" next to "Avocados"
      - expect: '"Remove Avocados from your cart?" is shown'
      - Tap "Cancel"
      - expect: '"Avocados" is shown'
      - Tap "Remove" next to "Strawberries"
      - Tap "OK"
      - expect: '"Item removed" is shown'
      - expect: '"Strawberries" is not shown'

  - name: Check out
    setup: *one-item
    steps:
      - Tap "Check out"
      - Type "${user}" into "Recipient"
      - Type "555 0100" into "Phone"
      - Type "1 Orchard Lane" into "Street"
      - Tap "Express"
      - expect: '"Place order" is disabled'
      - Tap the checkbox next to "I accept the terms of sale"
      - expect: '"Place order" is enabled'
      - Tap "Place order"
      - expect: '"Order confirmed" is shown'
      - expect: The number next to "Total" is 7.20 + 5
      - expect: '"Sent" is shown'
      - Wait 2 seconds # The bank may still decline.
      - expect: '"Paid" is shown'

  - name: Edit the profile
    setup: &signed-in
      - Tap "Profile"
      - Type "${user}" into "Username"
      - Type "${password}" into "Password"
      - Tap "Sign in"
      - expect: '"Edit nickname" is shown' # So that a broken sign-in is one cause in triage.
    steps:
      - Tap the switch next to "Order updates"
      - expect: '"Order updates" is checked'
      - Tap "Edit nickname"
      - Type "Berry fan" into "Nickname"
      - Tap "Save"
      - expect: '"Nickname saved" is shown'
      - expect: '"Something went wrong" is not shown'
      - Reload the page
      - expect: '"Hello, Berry fan" is shown'

  - name: Daily bonus
    setup: *signed-in
    steps:
      - Tap "Rewards"
      - Remember the number next to "Points balance" as points
      - Tap "Claim bonus"
      - expect: '"+15 points" is shown' # A toast that lasts one second.
      - expect: The number next to "Points balance" is ${points} + 15
      - expect: '"Claim bonus" is disabled'

  - name: Billing address
    setup: *signed-in
    steps:
      - Tap "Billing address"
      - expect: '"Billing address" is shown'
      - Type "2 Ledger Row" into "Street"
      - Type "Bristol" into "City"
      - Tap "Save"
      - expect: '"Address saved" appears'
      - Go back
      - Tap "Billing address"
      - expect: '"Street" has the value "2 Ledger Row"'
