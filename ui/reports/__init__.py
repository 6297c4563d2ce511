"""Sheets and reports as PDF, and the dialog that saves them."""
