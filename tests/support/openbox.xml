<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <!-- The animation moves the window, which tests would read as its place. -->
    <animateIconify>no</animateIconify>
  </theme>
  <keyboard>
    <keybind key="A-F4"><action name="Close" /></keybind>
  </keyboard>
</openbox_config>
