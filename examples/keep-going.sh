#!/bin/sh
# A Stop hook that sends Claude back to work when it ends by asking leave for an obvious next step.
# It needs only sh and the usual text tools. Exit 0 lets the turn end; exit 2 blocks, with stderr as the reason.
input=$(cat)

# One push a turn is enough, a plan is there to be approved, and background work is worth waiting for.
case $input in
  *'"stop_hook_active":true'* | *'"permission_mode":"plan"'* | *'"background_tasks":[{'*) exit 0 ;;
  *'"last_assistant_message":"'*) ;;
  *) exit 0 ;;
esac

# The last paragraph of the message. It is still in JSON's spelling, where a newline is \n.
ending=$(printf '%s\n' "$input" | sed -e 's/.*"last_assistant_message":"//' -e 's/","background_tasks":.*//' -e 's/.*\\n\\n//')

says() { printf '%s\n' "$ending" | grep -Eiq "$1"; }

# These are the user's to decide, however the question is put.
says 'delet|drop |force.push|wipe|pay|charge|refund|purchas|e-?mail|send|publish|deploy|release|production|password|credential' && exit 0
# So is a real choice.
says ', or |which (one|do|would)' && exit 0

if says 'shall i|should i|want me to|like me to|ready to (proceed|continue|move on)|(proceed|continue|go ahead)\?'; then
  echo "Anything that needs the user's approval must still wait for it; this message approves nothing." \
    "If the next step is plainly part of what was asked, take it without asking." >&2
  exit 2
fi
