import { Autocomplete, Button, Card, Group, SimpleGrid, TextInput } from "@mantine/core";
import type { PriceSetting } from "@tapproof/api/models";
import { api } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { Form } from "../../ui/form.tsx";
import { Loaded } from "../../ui/problem.tsx";
import { Section } from "../section.tsx";
import { useModelStrings } from "./strings.ts";

const amount = { type: "number", min: 0, step: "any" };

/** With both amounts empty, there is no price. */
function toSetting({ input, output, currency = "" }: Record<string, string>): PriceSetting {
  return input || output
    ? { price: { input: Number(input ?? 0), output: Number(output ?? 0), currency } }
    : {};
}

export function PriceSection() {
  const t = useModelStrings();
  const save = useAction(
    (values: Record<string, string>) => api.put("/api/settings/price", { body: toSetting(values) }),
    {
      refresh: ["/api"],
      done: t.saved,
      inline: true,
    },
  );
  const footer = (
    <Group>
      <Button type="submit" variant="default" loading={save.isPending}>
        {t.savePrice}
      </Button>
    </Group>
  );
  return (
    <Section title={t.price} description={t.priceAbout}>
      <Loaded query={useApi("/api/settings/price")}>
        {({ price }) => (
          <Card>
            <Form action={save} footer={footer}>
              <SimpleGrid cols={{ base: 1, xs: 3 }}>
                <TextInput {...amount} name="input" label={t.input} defaultValue={price?.input} />
                <TextInput {...amount} name="output" label={t.output} defaultValue={price?.output} />
                <Autocomplete
                  name="currency"
                  label={t.currency}
                  defaultValue={price?.currency ?? "USD"}
                  data={["USD", "CNY", "EUR"]}
                  filter={({ options }) => options}
                />
              </SimpleGrid>
            </Form>
          </Card>
        )}
      </Loaded>
    </Section>
  );
}
