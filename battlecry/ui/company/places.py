"""Where the ping goes. A scene names its `ping_corner`, and need not load the transport for that."""

from battlecry.content.terrain import HEIGHT, WIDTH

PING_SIZE = 62, 13
BESIDE_THE_CLOCK = WIDTH // 2 + 66, 2
FOOT_LEFT = 2, HEIGHT - PING_SIZE[1] - 2
FOOT_RIGHT = WIDTH - PING_SIZE[0] - 2, FOOT_LEFT[1]
