import type { AllowList } from "../allow-list/allow-list.ts";
import type { BaselineStore } from "../baselines/baselines.ts";
import type { Images } from "../images/images.ts";
import type { AccountLeases } from "../library/account-leases.ts";
import type { AccountPools } from "../library/account-pools.ts";
import type { MemoryStore } from "../memory/memory.ts";
import type { Example } from "../projects/example.ts";
import type { RecordingStore } from "../recordings/recordings.ts";
import type { Environments } from "../settings/environments.ts";
import type { ModelSettings } from "../settings/model-settings.ts";
import type { SecretCipher } from "../settings/secret-cipher.ts";

/** The services that it takes to run a case. */
export interface ExecutionParts {
  baselines: BaselineStore;
  cipher: SecretCipher;
  environments: Environments;
  example: Example;
  modelSettings: ModelSettings;
  allowList: AllowList;
  accountPools: AccountPools;
  accountLeases: AccountLeases;
  images: Images;
  recordings: RecordingStore;
  memory: MemoryStore;
}
