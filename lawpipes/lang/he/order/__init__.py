"""Reading what an Israeli court imposes.

`trial` and `appeal` are the two ways in. `announcements` finds where a court may be speaking, `passages`
reads on from there, and `search` chooses among them, with a `second_opinion` where no list is announced.
Within a passage `reader` takes a `statement` at a time to `lengths`, `terms`, `money` and `overlap`, and the
`ledger` doubts what they leave over; a `table` is read whole. `borrowed` adds items from outside a list.
Then `roster` gives the items to defendants, `reconcile` ties them up, and `doubts`, `ending` and `unheeded`
check the whole. `no_order` says why a text has none.
"""
