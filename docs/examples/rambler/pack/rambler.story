script rambler:
    show medal stroller earned
    if earned:
        say Rambler "Twenty steps! And to think that I knew you when you stood still."
    else:
        say Rambler "Keep at it. Left, right, and so on."
