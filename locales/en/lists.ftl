### How the command line joins a list: "a1, b1 and c1". The page leaves this to the browser.

lists-middle = { $others }, { $item }
lists-end = { $others } and { $item }
