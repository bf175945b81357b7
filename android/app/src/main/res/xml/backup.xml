<?xml version="1.0" encoding="utf-8"?>
<!-- Files on their way out are copies, and would use up the 25 MB that Android backs up for an app. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="reversi/outgoing" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="file" path="reversi/outgoing" />
    </device-transfer>
</data-extraction-rules>
