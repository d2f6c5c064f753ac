<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-planwalk">
    <comment>Planwalk saved walk</comment>
    <icon name="planwalk"/>
    <glob pattern="*.planwalk"/>
  </mime-type>
</mime-info>
