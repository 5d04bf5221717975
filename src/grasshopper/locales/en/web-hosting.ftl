net-passphrase = Passphrase
net-passphrase-text = Whoever runs this server knows it. You type it only once.
net-passphrase-send = Continue
review-place = Others asked first. Your place in the queue: { $place }.
