export { type Shop, startShop } from "@tapproof/examples";
