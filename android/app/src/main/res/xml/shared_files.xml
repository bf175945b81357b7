<?xml version="1.0" encoding="utf-8"?>
<!-- Other apps can be lent only what the core has put out for them, and never the database. -->
<paths>
    <files-path name="outgoing" path="reversi/outgoing/" />
</paths>
