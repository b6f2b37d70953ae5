script lessons:
    say "Three hundred a lesson."
    call tutor tutors 300
