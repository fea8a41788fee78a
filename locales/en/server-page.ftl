## Every page

# For search engines.
shell-description = Game night on everyone’s phone. Scan a code and play in the browser.

## When the app cannot start, or has crashed

shell-too-old = This browser is too old to run Parlor. Update it, or use another device.
shell-retrying = Part of this page did not arrive. Trying again…
shell-crashed = Something went wrong on this page. Tap here to load it again.
shell-slow = Still loading…

## When the server cannot be reached

shell-offline = Parlor is out of reach
shell-offline-advice = Check that you are online, or on the party’s Wi-Fi, and that the server is running. Your games are kept.
shell-offline-retry = Try again
