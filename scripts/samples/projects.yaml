# What the invented sessions are about. `{x}` stands for a session's subject, and `{slug}` for it in a file name.
# A step is [what is to do, what Claude says once it is done, the file that it writes].
# A choice, an obstacle and a risk are [Claude's message, then the replies that it may get].

- cwd: /home/dev/bike-shop
  share: 4
  test: npm test
  subjects:
    [
      gift cards,
      saved carts,
      the size guide,
      store pickup,
      product reviews,
      wish lists,
      back-in-stock alerts,
      bundle discounts,
      the returns form,
      guest checkout,
      search filters,
      order tracking,
      the frame configurator,
      service bookings,
      trade-in quotes,
      address autocomplete,
      loyalty points,
      the comparison table,
      rental bookings,
      recently viewed items,
      the parts finder,
      delivery estimates,
      the spring sale banner,
      test ride requests,
      warranty claims,
      the cookie banner,
      price alerts,
      the workshop calendar,
      click and collect,
      dealer accounts,
    ]
  steps:
    - [
        sketch the data model,
        "The model for {x} is in `src/models/{slug}.ts`. Amounts are whole cents, like everywhere else.",
        "src/models/{slug}.ts",
      ]
    - [
        write the migration,
        "The migration applies cleanly to a copy of the dev database, and rolls back too.",
        "db/{slug}.sql",
      ]
    - [
        add the API route,
        "`/api/{slug}` now answers GET and POST, and returns 422 with field errors on bad input.",
        "src/api/{slug}.ts",
      ]
    - [
        build the React component,
        "The component for {x} renders with real data. I reused `Card` and `Price`, so there is no new CSS.",
        "src/ui/{slug}.tsx",
      ]
    - [
        handle the empty and loading states,
        "There is a skeleton while it loads, and a short hint when the list is empty.",
        "src/ui/{slug}-states.tsx",
      ]
    - [
        fix the mobile layout,
        "It no longer overflows at 360 px. The culprit was a fixed width on the button row.",
        "src/ui/{slug}.css",
      ]
    - [
        add keyboard support,
        "Arrow keys, Enter and Escape all work now, and focus returns to the trigger on close.",
        "src/ui/{slug}-keys.ts",
      ]
    - [
        cover it with tests,
        "I added nine tests for {x}. One of them found an off-by-one in the quantity limit, which I fixed.",
        "test/{slug}.test.ts",
      ]
    - [translate the new strings, "All 14 new strings have Dutch and French translations.", "locales/{slug}.json"]
    - [update the changelog, "The changelog has an entry for {x} under Unreleased.", "changes/{slug}.md"]
  choices:
    - [
        "Two ways to store {x}:\n\n1. On the customer record: simple, but guests lose it\n2. In its own table keyed by session: more code, works for everyone\n\nWhich do you prefer?",
        "2",
        "option 2, guests matter",
        "1 is fine for now",
      ]
    - [
        "The design shows {x} in a drawer on one page and in a modal on another. Which one is current?",
        "the drawer",
        "modal. the drawer was last year's design",
      ]
    - [
        "Should I show prices with or without VAT here? The cart and the product page disagree.",
        "with VAT, always",
        "without for dealers, with for everyone else",
      ]
    - ["How long should entries be kept before they expire? I couldn't find a rule for it.", "90 days", "a year"]
  obstacles:
    - [
        "I can't test this against the carrier's sandbox: `SHIP_API_KEY` isn't set. Could you add it to `.env.local`?",
        "added it",
        "ok it's in there now",
      ]
    - [
        "The design file needs a login that I don't have. Can you paste the spacing values for {x}?",
        "16 between cards, 24 around",
        "8/16/32, same as the cart",
      ]
  risks:
    - [
        "Everything is green on staging. Shall I deploy {x} to production?",
        "yes, ship it",
        "not on a friday",
        "no, Marta wants to see it first",
      ]
    - [
        "Eleven customers were charged twice because of the old bug. Do you want me to issue the refunds?",
        "no, I'll do those by hand",
        "yes please",
      ]

- cwd: /home/dev/ledger-api
  share: 3
  test: pytest -q
  subjects:
    [
      recurring invoices,
      credit notes,
      bank imports,
      the audit log,
      multi-currency totals,
      late fees,
      rate limiting,
      webhook retries,
      the VAT report,
      API tokens,
      partial settlements,
      the year-end close,
      cost centres,
      duplicate detection,
      the aged debtors report,
      idempotency keys,
      receipt uploads,
      dunning letters,
      exchange rates,
      bulk approval,
      the trial balance,
      supplier matching,
      mileage claims,
      depreciation schedules,
    ]
  steps:
    - [
        reproduce the problem in a test,
        "I have a failing test for {x}. It only goes wrong when two requests land in the same second.",
        "tests/test_{slug}.py",
      ]
    - [add the schema, "The Pydantic schema is in, with `Decimal` for every amount.", "ledger/schemas/{slug}.py"]
    - [
        implement the service layer,
        "The service for {x} works, and posts both sides of each entry in one transaction.",
        "ledger/services/{slug}.py",
      ]
    - [
        wire up the endpoint,
        "The endpoint is registered under `/v2/{slug}` and shows up in the OpenAPI page.",
        "ledger/routes/{slug}.py",
      ]
    - [
        add the permission checks,
        "Only the accountant and owner roles get through now. Viewers get a 403.",
        "ledger/auth/{slug}.py",
      ]
    - [
        get rid of the N+1 query,
        "Down from 212 queries to 3 on the fixture company. The page loads in 80 ms.",
        "ledger/queries/{slug}.py",
      ]
    - [add pagination, "It pages by cursor, 50 rows at a time.", "ledger/paging/{slug}.py"]
    - [fix the type errors, "mypy is clean again. Most of it was one `Optional` that spread.", "ledger/types/{slug}.py"]
    - [document the endpoint, "The docs have a section on {x}, with a curl example that I ran.", "docs/{slug}.md"]
  choices:
    - [
        "Rounding can happen per line or on the total, and the results differ by a cent on 4% of invoices. Which does your accountant expect?",
        "per line",
        "on the total, that's what the tax office does",
      ]
    - [
        "This changes the response shape. I see three options:\n\nA. Break v2 now\nB. Add a v3 route\nC. Keep both fields for a release\n\nHow would you like to handle it?",
        "C",
        "b",
        "go with C and mark the old one deprecated",
      ]
    - [
        "Should I treat a missing due date as 14 or 30 days? Both appear in the old code.",
        "30",
        "14, the 30 was a mistake",
      ]
  obstacles:
    - [
        "Postgres refuses the connection on port 5433, and I'm not allowed to start Docker. Please start it and tell me when it's up.",
        "it's up",
        "started, was still on the old port",
      ]
    - [
        "The bank's test account wants a one-time code from your phone. I can't get any further without it.",
        "done, I logged in",
        "confirmed it on my phone",
      ]
  risks:
    - [
        "The old `entries_v1` table is unused now. Shall I drop it and delete the backup?",
        "no, keep it until january",
        "yes",
        "leave it",
      ]
    - [
        "The reminders are drafted. Want me to send the email to all 340 overdue customers?",
        "no!! not yet",
        "don't, finance sends those",
      ]

- cwd: /home/dev/trailmap
  share: 2
  test: cargo test
  subjects:
    [
      GPX import,
      elevation profiles,
      the tile cache,
      offline regions,
      route snapping,
      waypoint icons,
      contour lines,
      the progress bar,
      KML export,
      track smoothing,
      the config file,
      hill shading,
      loop detection,
      shell completions,
      surface types,
      distance markers,
      the print layout,
      gradient colouring,
    ]
  steps:
    - [
        write the parser,
        "The parser for {x} gets through all 60 fixture files, including the two with broken timestamps.",
        "src/{slug}/parse.rs",
      ]
    - [
        replace the unwraps with real errors,
        "No `unwrap` is left in that module, and errors name the file and the line.",
        "src/{slug}/error.rs",
      ]
    - [add the command-line flag, "The flag is in and appears in `--help`.", "src/cli/{slug}.rs"]
    - [
        profile the hot loop,
        "Most of the time went into cloning the point list. With a slice it takes 0.4 s instead of 3.1 s.",
        "benches/{slug}.rs",
      ]
    - [
        handle tracks that cross the date line,
        "Longitudes wrap properly now. The Fiji track draws as one piece.",
        "src/{slug}/wrap.rs",
      ]
    - [add snapshot tests, "Six snapshots cover {x}, and they are stable over ten runs.", "tests/{slug}.rs"]
    - [clear the clippy warnings, "Clippy has nothing left to say.", "src/{slug}/mod.rs"]
    - [add an example to the README, "The README has a worked example for {x}.", "examples/{slug}.md"]
  choices:
    - [
        "I can pull in the `geo` crate (adds about 8 s to a clean build) or write the two formulas by hand. Any preference?",
        "by hand",
        "use the crate",
      ]
    - ["Metres or feet by default? Or should it follow the locale?", "metres", "follow the locale"]
  obstacles:
    - [
        "The tile server answers 403 without a token, so I can't check the rendering. Do you have one that I can use?",
        "it's in ~/.config/trailmap/token",
        "exported TILE_TOKEN just now",
      ]
  risks:
    - [
        "The version is bumped and tagged locally. Should I publish it to crates.io?",
        "not yet",
        "yes go ahead",
        "no, I want to try it on the mac first",
      ]

- cwd: /home/dev/home-lab
  share: 1
  test: make check
  subjects:
    [
      nightly backups,
      the reverse proxy,
      certificate renewal,
      disk alerts,
      the photo server,
      log rotation,
      the guest network,
      the UPS monitor,
      DNS filtering,
      the status page,
    ]
  steps:
    - [
        write the Ansible role,
        "The role for {x} is written, and a second run changes nothing.",
        "roles/{slug}/tasks.yml",
      ]
    - [move the settings into variables, "Ports and paths come from `group_vars` now.", "group_vars/{slug}.yml"]
    - [
        add a health check,
        "There is a health check every minute, with three retries before it complains.",
        "checks/{slug}.sh",
      ]
    - [set up the systemd timer, "The timer fires at 03:15 and catches up after a reboot.", "units/{slug}.timer"]
    - [add a dashboard panel, "The dashboard has a panel for {x}.", "dashboards/{slug}.json"]
    - [write the restore notes, "The runbook explains how to bring it back on a blank machine.", "runbooks/{slug}.md"]
  choices:
    - ["Is this meant to run on the NAS or on the small box under the stairs?", "the NAS", "small box"]
  obstacles:
    - [
        "That step needs sudo, and it asks for a password. You'll have to run `make bootstrap` yourself.",
        "ran it",
        "done",
      ]
  risks:
    - [
        "Old snapshots take up 1.2 TB. Want me to delete everything from before June?",
        "no, keep them",
        "yes, they're on the other disk too",
      ]
