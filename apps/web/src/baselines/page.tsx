import { Stack } from "@mantine/core";
import { Images } from "lucide-react";
import { useProject } from "../projects/project.tsx";
import { useReviewStrings } from "../recordings/strings.ts";
import { SuiteFilter } from "../runs/suite-filter.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { PageTabs } from "../ui/tabs.tsx";
import { Hint } from "../ui/text.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { BaselineCard } from "./card.tsx";
import { useBaselineStrings } from "./strings.ts";

const states = ["waiting", "approved"] as const;

export default function BaselinesPage() {
  const t = useBaselineStrings();
  const { review } = useReviewStrings();
  const [place, go] = useUrlState({ state: "waiting", suite: "" });
  const state = place.state === "approved" ? "approved" : "waiting";
  const tabs = states.map((value) => ({ value, children: t.states[value] }));
  return (
    <Page
      title={t.title}
      description={t.about}
      crumbs={[{ label: review, to: `/p/${useProject().id}/review` }]}
      actions={<SuiteFilter maw={240} value={place.suite} onChange={(suite) => go({ suite })} />}
    >
      <PageTabs tabs={tabs} value={state} onChange={(state) => go({ state })}>
        <List key={`${state} ${place.suite}`} state={state} suiteId={place.suite} />
      </PageTabs>
    </Page>
  );
}

/** The list is not polled, so that no picture changes under a person who is about to approve it. */
function List({ state, suiteId }: { state: (typeof states)[number]; suiteId: string }) {
  const t = useBaselineStrings();
  const query = usePaged("/api/projects/{id}/baselines", {
    id: useProject().id,
    query: { state, suiteId, limit: 20 },
  });
  const empty = <EmptyCard icon={Images} title={t.none[state]} hint={t.noneHint} />;
  return (
    <Paged query={query} empty={empty}>
      {(baselines) => (
        <Stack gap="sm">
          <Hint>{t.masked}</Hint>
          {baselines.map((one) => (
            <BaselineCard
              key={one.id}
              baseline={state === "waiting" ? one : { ...one, waiting: undefined }}
            />
          ))}
        </Stack>
      )}
    </Paged>
  );
}
