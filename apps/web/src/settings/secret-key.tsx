import { Alert, Button, Text } from "@mantine/core";
import { KeyRound } from "lucide-react";
import { api } from "../api/client.ts";
import { useAction, useApi } from "../api/queries.ts";
import { defineStrings } from "../language/strings.ts";
import { useCan } from "../people/me.ts";

const useStrings = defineStrings(
  {
    title: "This server cannot read the saved secrets",
    remedy:
      "They were encrypted with another key. Nothing is lost: set TAPPROOF_SECRET_KEY, on every server, to the text of secret.key in the first server's data folder, and restart.",
    gone: "The old key is gone",
    ask: "Use this server's key from now on?",
    means:
      "Every model key, secret and notification channel will have to be typed in again, and other servers will need this key.",
    adopt: "Use this key",
  },
  {
    title: "此服务器无法读取已保存的机密",
    remedy:
      "它们是用另一把密钥加密的。数据没有丢失：请在每台服务器上把 TAPPROOF_SECRET_KEY 设为第一台服务器数据目录中 secret.key 的内容，然后重启。",
    gone: "原密钥已丢失",
    ask: "今后改用此服务器的密钥？",
    means: "所有模型密钥、机密和通知渠道都需要重新输入，其他服务器也需要改用这把密钥。",
    adopt: "改用此密钥",
  },
);

export function SecretKeyWarning() {
  const t = useStrings();
  const isAdmin = useCan("admin");
  const adopt = useAction(() => api.post("/api/settings/secret-key/adopt"), {
    confirm: { title: t.ask, message: t.means, action: t.adopt },
    refresh: ["/api/settings"],
  });
  if (!useApi("/api/settings/secret-key").data?.problem) return null;
  return (
    <Alert color="red" icon={<KeyRound size={18} />} title={t.title} mb="lg">
      <Text size="sm">{t.remedy}</Text>
      {isAdmin && (
        <Button variant="default" size="xs" mt="xs" onClick={() => adopt.mutate()}>
          {t.gone}
        </Button>
      )}
    </Alert>
  );
}
