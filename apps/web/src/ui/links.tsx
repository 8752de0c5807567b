import { Anchor, type AnchorProps } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";

type Props = AnchorProps & { to: string; children: ReactNode };

/** A link inside a sentence. It has the sentence's colour, so it is always underlined. */
export function TextLink(props: Props) {
  return <Anchor component={Link} inherit c="inherit" underline="always" {...props} />;
}

/** The name that heads a row of a report, as a link. */
export function NameLink(props: Props) {
  return <Anchor component={Link} inherit c="inherit" fw={550} {...props} />;
}
