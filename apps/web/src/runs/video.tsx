import { Button, type ButtonProps, Group, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { urlOf } from "@tapproof/api/client";
import { Download, Film } from "lucide-react";
import { useEffect, useState } from "react";
import { sendSignedIn } from "../api/client.ts";
import { defineStrings } from "../language/strings.ts";
import { Loaded } from "../ui/problem.tsx";
import { Caption } from "../ui/text.tsx";

const useVideoStrings = defineStrings(
  {
    video: "Video",
    download: "Download",
    madeFrom: "Made from the pictures of each step, with secrets painted over. It is not a screen recording.",
  },
  { video: "视频", download: "下载", madeFrom: "由每一步的画面合成，敏感信息已遮盖，并非连续录屏。" },
);

interface Props {
  runId: string;
  index: number;
  attempt: number;
}

export function VideoButton({ size, ...of }: Props & Pick<ButtonProps, "size">) {
  const t = useVideoStrings();
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" size={size} leftSection={<Film size={size ? 14 : 15} />} onClick={open}>
        {t.video}
      </Button>
      <Modal opened={opened} onClose={close} title={t.video}>
        <Video {...of} />
      </Modal>
    </>
  );
}

function Video({ runId, index, attempt }: Props) {
  const url = urlOf("/api/runs/{id}/cases/{index}/attempts/{attempt}/video.mp4", {
    id: runId,
    index,
    attempt,
  });
  const video = useQuery({
    queryKey: [url],
    queryFn: ({ signal }) => sendSignedIn(url, { signal }) as Promise<Blob>,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Loaded query={video}>{(blob) => <Player blob={blob} name={`tapproof-case-${index + 1}.mp4`} />}</Loaded>
  );
}

function Player({ blob, name }: { blob: Blob; name: string }) {
  const t = useVideoStrings();
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(blob);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);
  return (
    <>
      <video src={url} controls autoPlay muted playsInline style={{ width: "100%", maxHeight: "68vh" }} />
      <Group justify="space-between" mt="sm" wrap="nowrap">
        <Caption>{t.madeFrom}</Caption>
        <Button component="a" href={url} download={name} flex="none" leftSection={<Download size={15} />}>
          {t.download}
        </Button>
      </Group>
    </>
  );
}
