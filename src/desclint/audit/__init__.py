"""What a policy would have made of past pull requests, and the policy that fits them."""
