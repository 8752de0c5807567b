import { Button } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { IconButton } from "./icon-button.tsx";
import { useCommonStrings } from "./strings.ts";

/** `navigator.clipboard` is missing on plain HTTP, which is how a lab's server is often reached. */
function copyText(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}

/** An icon alone, or a button with words when it has a `label`. */
export function CopyButton({
  text,
  label,
  size = "xs",
}: {
  text: string;
  label?: string;
  size?: "xs" | "sm";
}) {
  const t = useCommonStrings();
  const [copied, setCopied] = useState(false);
  const reset = useTimeout(() => setCopied(false), 1_500);
  const Icon = copied ? Check : Copy;
  function copy(): void {
    copyText(text);
    setCopied(true);
    reset.start();
  }
  if (!label) return <IconButton icon={Icon} label={copied ? t.copied : t.copy} onClick={copy} />;
  return (
    <Button variant="default" size={size} leftSection={<Icon size={14} />} onClick={copy}>
      {copied ? t.copied : label}
    </Button>
  );
}
