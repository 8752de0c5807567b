import { Group, Stack, Textarea } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { maxCommentLength } from "@tapproof/api/triage";
import { Trash2 } from "lucide-react";
import { api } from "../api/client.ts";
import { type RoutePrefix, useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { ActionButton } from "../ui/buttons.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { Caption, Hint } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useTriageStrings } from "./strings.ts";

export function Comments({ runId, fingerprint }: { runId: string; fingerprint: string }) {
  const t = useTriageStrings();
  const mayWrite = useCan("tester");
  const refresh: RoutePrefix[] = ["/api/runs/{id}/causes"];
  const comments = usePaged("/api/runs/{id}/causes/{fingerprint}/comments", {
    id: runId,
    fingerprint,
    query: { limit: 200 },
  });
  const [text, setText, clear] = useSessionStorage({
    key: `tapproof-draft ${runId} ${fingerprint}`,
    defaultValue: "",
  });
  const send = useAction(
    () =>
      api.post("/api/runs/{id}/causes/{fingerprint}/comments", { id: runId, fingerprint, body: { text } }),
    { refresh, onSuccess: clear },
  );
  const remove = useAction((id: number) => api.delete("/api/comments/{id}", { id }), {
    confirm: { title: t.deleteQuestion },
    refresh,
  });
  return (
    <Stack gap="sm" p="md">
      <Paged query={comments} empty={<Hint>{t.noComments}</Hint>}>
        {(items) =>
          items.map(({ id, by, at, text, deletable }) => (
            <Group key={id} align="flex-start" justify="space-between" wrap="nowrap">
              <div className="user-text">
                <Caption>
                  <b>{by}</b> · <Time at={at} />
                </Caption>
                {text}
              </div>
              {deletable && (
                <IconButton icon={Trash2} label={t.deleteComment} onClick={() => remove.mutate(id)} />
              )}
            </Group>
          ))
        }
      </Paged>
      {mayWrite && (
        <Group align="flex-end" gap="xs" wrap="nowrap">
          <Textarea
            flex={1}
            aria-label={t.newComment}
            placeholder={t.newComment}
            autosize
            value={text}
            error={text.length > maxCommentLength && `${text.length} / ${maxCommentLength}`}
            onChange={(event) => setText(event.target.value)}
          />
          <ActionButton action={send} disabled={!text.trim()}>
            {t.send}
          </ActionButton>
        </Group>
      )}
    </Stack>
  );
}
