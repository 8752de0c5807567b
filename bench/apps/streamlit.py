"""A table booking form, for Streamlit to serve. Each visitor has bookings of their own."""

import time

import streamlit as st

bookings = st.session_state.setdefault("bookings", [])
st.title("Book a table")
book, review = st.tabs(["Book", "My bookings"])

with book:
    name = st.text_input("Name")
    room = st.selectbox("Room", ["Hall", "Terrace", "Cellar"])
    guests = st.radio("Guests", [2, 4, 6], horizontal=True)
    cake = st.checkbox("Birthday cake")
    st.metric("Deposit", f"${guests * 5 + cake * 12}")
    if st.button("Reserve"):
        if not name:
            st.error("Enter a name")
        else:
            answer = st.empty()
            answer.success("Table reserved")
            # The kitchen has the last word, and it takes a moment.
            time.sleep(0.8)
            if room == "Cellar":
                answer.error("The cellar is closed")
            else:
                bookings.append(f"{name}, {guests} in the {room}")
    with st.expander("House rules"):
        st.write("Tables are held for 15 minutes.")

with review:
    if st.button("Cancel all", disabled=not bookings):
        bookings.clear()
        st.toast("Bookings cancelled")
    for line in bookings or ["No bookings yet"]:
        st.write(line)
