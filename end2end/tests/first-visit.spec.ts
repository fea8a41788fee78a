import { openRoom } from "../support/conquest";
import { expect, test } from "../support/fixtures";
import { bytesOfVisit } from "../support/weight";

// Just above what each build weighs. `make test-long` runs @quick on the build of `make run`, and @tuned on an install.
const MOST_KILOBYTES = { quick: { brotli: 435, gzip: 495 }, tuned: { brotli: 395, gzip: 440 } };

for (const [build, most] of Object.entries(MOST_KILOBYTES)) {
  test(`a first visit to an invitation stays light @${build}`, async ({ device, link }) => {
    const invitation = `${link.url}/game/${await openRoom(await device(), "Otter")}`;
    const brotli = await bytesOfVisit(link, await device(), invitation);
    const gzip = await bytesOfVisit(link, await device(), invitation.replace("localhost", "party.test"));
    console.log(`First visit: ${brotli} bytes by brotli, ${gzip} by gzip`);
    expect(brotli).toBeGreaterThan(100_000);
    expect(brotli).toBeLessThan(most.brotli * 1000);
    expect(gzip).toBeLessThan(most.gzip * 1000);
  });
}
