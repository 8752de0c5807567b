import { Group, Title } from "@mantine/core";
import type { Exploration } from "@tapproof/results";
import { ShotUrl } from "../explore/shot.tsx";
import { useExploreStrings } from "../explore/strings.ts";
import { ExplorationView, ExploreBadge, ExploreFacts } from "../explore/view.tsx";
import { Hint } from "../ui/text.tsx";
import { ReportPage } from "./page.tsx";
import { imageUrl } from "./parts.ts";

export function ExplorationReport({ result }: { result: Exploration }) {
  const t = useExploreStrings();
  return (
    <ReportPage>
      <main>
        <Group gap="sm">
          <Title className="user-text">{result.screens[0]?.title || t.exploration}</Title>
          <ExploreBadge status={result.status} size="lg" />
        </Group>
        <Hint mt={4} mb="lg">
          <ExploreFacts result={result} />
        </Hint>
        <ShotUrl value={imageUrl}>
          <ExplorationView result={result} />
        </ShotUrl>
      </main>
    </ReportPage>
  );
}
