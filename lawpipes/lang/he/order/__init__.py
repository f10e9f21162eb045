"""Reading what an Israeli court imposes.

`announcements` finds where a court may be speaking, `passages` reads on from there, and `trial` or `appeal`
chooses the passage that counts. Within a passage `reader` takes a `statement` at a time to `lengths`,
`terms`, `money` and `overlap`. Then `roster` gives the items to defendants and `reconcile` ties them up.
"""
