<?xml version="1.0" encoding="utf-8"?>
<!-- The same rule as in backup.xml. -->
<full-backup-content>
    <exclude domain="file" path="reversi/outgoing" />
</full-backup-content>
