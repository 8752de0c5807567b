import {
  back,
  check,
  enter,
  notShown,
  numberNextTo,
  reload,
  type Step,
  shown,
  tap,
  tapInRow,
  tick,
  type,
} from "./steps.ts";

/* Short cases on the example shop. The selectors use ids where the shop has them. */

const tab = (name: string): Step => tap(name, `#tab-${name.toLowerCase()}`);
const add = (product: string): Step => tapInRow("Add", product, "button");
const search = (words: string): Step[] => [type(words, "Search", "#search"), enter];
const badge = (count: number): Step => numberNextTo("Cart", String(count), "#tab-cart");
const total = (amount: string): Step => numberNextTo("Total", amount, ".total");
const balance = (points: string): Step => numberNextTo("Points balance", points, ".banner");
const oneItem = [add("Sourdough loaf"), tab("Cart")];
const coupon = (code: string): Step[] => [...oneItem, type(code, "Coupon code", "#coupon"), tap("Apply")];
const signIn = (password: string): Step[] => [
  tab("Profile"),
  type("demo", "Username", "#username"),
  type(password, "Password", "#password"),
  tap("Sign in", "#sign-in"),
];
const signedIn = [...signIn("sprout123"), shown("Hello, demo")];

export const cases: Record<string, Step[]> = {
  "Sign in": [...signedIn, numberNextTo("Points", "120", ".stat")],
  "An empty sign-in form": [tab("Profile"), tap("Sign in", "#sign-in"), shown("Enter your username")],
  "A wrong password": [...signIn("not-the-one"), shown("Wrong username or password")],
  "Sign out": [...signedIn, tap("Sign out"), shown("Welcome back")],
  Search: [...search("tea"), shown("2 results"), shown("Jasmine tea"), notShown("Bananas")],
  "A search that finds nothing": [...search("anvil"), shown("Nothing found")],
  "A category": [tap("Bakery"), shown("Sesame bagels"), notShown("Strawberries")],
  "A product's page": [tap("Avocados"), shown("Ripe and ready for toast."), back, shown("Strawberries")],
  "Save a product": [tap("Strawberries"), shown("$6.50"), tap("Save", "#save"), shown("Saved")],
  "Add to the cart": [add("Bananas"), shown("Added to cart"), badge(1), add("Avocados"), badge(2)],
  "Add from a product's page": [tap("Bananas"), tap("Add to cart"), badge(1)],
  "An empty cart": [tab("Cart"), shown("Your cart is empty")],
  "The cart outlasts a reload": [...oneItem, total("$7.20"), reload, total("$7.20")],
  "Change a quantity": [
    add("Strawberries"),
    add("Avocados"),
    tab("Cart"),
    tapInRow("Increase", "Avocados", '[aria-label="Increase"]'),
    total("$16.10"),
  ],
  "Use a coupon": [...coupon("FRESH3"), shown("Coupon applied"), total("$4.20")],
  "A stale coupon": [...coupon("STALE9"), shown("This coupon is not valid"), total("$7.20")],
  "The terms come before the order": [
    ...oneItem,
    tap("Check out", "#check-out"),
    check('"Place order" is disabled', "#place-order:disabled"),
    tick("I accept the terms of sale", "#terms"),
    check('"Place order" is enabled', "#place-order:enabled"),
  ],
  "Turn on order updates": [
    ...signedIn,
    tick("Order updates", "#order-updates"),
    check('"Order updates" is checked', "#order-updates:checked"),
  ],
  "Change the nickname": [
    ...signedIn,
    tap("Edit nickname"),
    type("Berry fan", "Nickname", "#nickname"),
    tap("Save"),
    shown("Hello, Berry fan"),
  ],
  "Save an address": [
    ...signedIn,
    tap("Billing address"),
    type("2 Ledger Row", "Street", "#street"),
    type("Bristol", "City", "#city"),
    tap("Save"),
    shown("Address saved"),
  ],
  "Daily bonus": [
    ...signedIn,
    tab("Rewards"),
    balance("120"),
    tap("Claim bonus", "#claim"),
    shown("+15 points"),
    balance("135"),
    check('"Claim bonus" is disabled', "#claim:disabled"),
  ],
};
