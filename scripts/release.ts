import packageJson from "../package.json" with { type: "json" };
import { folderAddresses, gitHubAddresses, packageSystem, type Addresses } from "./release/package-system.ts";

function chooseAddresses(baseUrl: string | undefined, repository: string | undefined): Addresses {
  if (baseUrl) return folderAddresses(baseUrl);
  return repository ? gitHubAddresses(repository, packageJson.version) : {};
}

const addresses = chooseAddresses(process.argv[2], process.env.GITHUB_REPOSITORY);
for (const path of await packageSystem("dist/bmd", "release", addresses)) console.log(`Wrote ${path}`);

console.log(
  addresses.manifest
    ? `Publish the zip at ${addresses.download}\nFoundry then installs from ${addresses.manifest}`
    : "The manifest has no download address, so this release installs only by unzipping into Data/systems/bmd.\n" +
        "To give it one, run `npm run release -- BASE_URL`, or set GITHUB_REPOSITORY to owner/name.",
);
